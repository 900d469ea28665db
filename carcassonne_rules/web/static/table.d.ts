type Cell = [number, number];

export function drawTable(svg: string, selected: Cell | undefined, isAnother: boolean): void;
export function turnView(quarters: number): void;
export function showWhole(whole: boolean): void;
export function isWhole(): boolean;
export function zoom(factor: number): void;
export function watchTable(onTap: (at: Cell, spot: string | undefined, byKeyboard: boolean) => void): void;
