// The photograph that a table was read from. It lives in memory alone, and goes with the tab.

const LONGEST = 2048; // pixels; the reader gains nothing from more
const MOST_BYTES = 30e6;
const MOST_PIXELS = 60e6;
const CELL = 112; // pixels, seen from above

/** Its `message` is the key of the words that say why. */
export class Unreadable extends Error {}

/**
 * @typedef {{address: string, box: number[], cells: Map<string, any>}} Seen
 * @type {Map<string, Seen>} by the id of its table
 */
const seen = new Map();

const canvasOf = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/** @returns {Promise<Blob>} */
export const jpegOf = (canvas) => new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));

/** Returns a file's picture, upright and no larger than is useful. */
export async function decoded(file) {
  if (file.size > MOST_BYTES) throw new Unreadable("photo-too-large");
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: () => reject(new Unreadable("photo-unreadable")), src: address }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_PIXELS) throw new Unreadable("photo-too-large");
    const shrink = Math.min(1, LONGEST / Math.max(width, height));
    const canvas = canvasOf(Math.max(1, Math.round(width * shrink)), Math.max(1, Math.round(height * shrink)));
    const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    // A browser shows what it has of a file that is cut off, and leaves the rest clear.
    const isClear = (y) => context.getImageData(0, y, canvas.width, 1).data.every((value) => value === 0);
    if (isClear(canvas.height - 1) && !isClear(0)) throw new Unreadable("photo-unreadable");
    return canvas;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Draws half of a cell, so that three of its corners in the photograph land on their places. */
function drawHalf(context, canvas, [corner, across, down], [x, y], way) {
  const from = (point) => [(point[0] - corner[0]) / way, (point[1] - corner[1]) / way];
  context.save();
  context.translate(x, y);
  // The first half is the whole square, so that no hairline shows along the diagonal.
  context.clip(new Path2D(way > 0 ? `M0 0h${way}v${way}H0z` : `M0 0H${way}L0 ${way}z`));
  const { a, b, c, d, e, f } = new DOMMatrix([...from(across), ...from(down), ...corner]).inverse();
  context.transform(a, b, c, d, e, f);
  context.drawImage(canvas, 0, 0);
  context.restore();
}

/** Keeps the photograph as if seen from above, with what was read in each cell. */
export async function keepPhoto(id, canvas, { grid, cells }) {
  const [[left, top], [right, bottom]] = [grid[0].at, grid.at(-1).at];
  const [width, height] = [right - left + 1, bottom - top + 1];
  const flat = canvasOf(width * CELL, height * CELL);
  const context = Object.assign(flat.getContext("2d"), { fillStyle: "#777" });
  context.fillRect(0, 0, flat.width, flat.height);
  for (const { at, corners: [northWest, northEast, southEast, southWest] } of grid) {
    const [x, y] = [(at[0] - left) * CELL, (at[1] - top) * CELL];
    drawHalf(context, canvas, [northWest, northEast, southWest], [x, y], CELL);
    drawHalf(context, canvas, [southEast, southWest, northEast], [x + CELL, y + CELL], -CELL);
  }
  const address = URL.createObjectURL(await jpegOf(flat));
  seen.set(id, { address, box: [left, top, width, height], cells: new Map(cells.map((cell) => [String(cell.at), cell])) });
}

/** Returns a table's photograph, until what was read from it has been confirmed. */
export const photoOf = ({ id, document }) => (document.scanned ? seen.get(id) : undefined);

export const readAt = (table, at) => photoOf(table)?.cells.get(String(at));

/** Returns the tiles that a cell of the photograph looks like, the likeliest first. */
export function likelyAt(table, at) {
  const cell = readAt(table, at);
  return cell && [cell, ...cell.alternatives].filter(({ tile }) => tile && tile !== "?").map(({ tile, rotation }) => `${tile}/${rotation}`);
}

function imageIn({ address, box: [left, top, width, height] }, [x, y]) {
  return `<image href="${address}" x="${(left - x) * 100}" y="${(top - y) * 100}" width="${width * 100}" height="${height * 100}"/>`;
}

/** Returns the drawing of a table with its photograph beneath the tiles. */
export function overPhoto(svg, photo) {
  const [x, y] = /data-origin="([^"]*)"/.exec(svg)[1].split(",").map(Number);
  return svg.replace("</defs>", `</defs>${imageIn(photo, [x, y])}`);
}

/** Returns one cell of the photograph, with a little of what lies round it. */
export const cropOf = (photo, at) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-22 -22 144 144">${imageIn(photo, at)}<path d="M0 0h100v100H0z" class="outline"/></svg>`;
