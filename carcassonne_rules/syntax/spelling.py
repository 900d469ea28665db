"""The words that people use for the same thing, in any letter case."""

import re
import unicodedata
from functools import lru_cache

_SPELLINGS = {
    "city": "cities town castle knight 城堡 城市",
    "road": "roads thief robber 道路 路",
    "field": "fields farm farmer meadow grass 草原 草皮 草地 農夫",
    "monastery": "cloister abbey monk 修道院",
    "garden": "flowers 花園",
    "river": "the-river water 河流",
    "tower": "the-tower 高塔",
    "shield": "pennant banner 盾牌",
    "source": "spring 水源",
    "lake": "湖泊",
    "joined": "相連",
    "split": "分開",
    "inn": "旅館",
    "cathedral": "大教堂",
    "wine": "酒",
    "grain": "wheat 穀物",
    "cloth": "布",
    "volcano": "火山",
    "dragon": "龍",
    "princess": "公主",
    "portal": "magic-portal 傳送門",
    "fairy": "仙女",
    "meeple": "follower 米寶 手下",
    "big-meeple": "bigmeeple large-meeple big-follower 大米寶",
    "abbot": "the-abbot 修道院長",
    "builder": "建築師",
    "pig": "豬",
    "recall": "recalled 收回",
    "n": "north 北",
    "e": "east 東",
    "s": "south 南",
    "w": "west 西",
    "ne": "north-east northeast 東北",
    "se": "south-east southeast 東南",
    "sw": "south-west southwest 西南",
    "nw": "north-west northwest 西北",
    "nnw": "north-north-west north-northwest 北北西",
    "nne": "north-north-east north-northeast 北北東",
    "ene": "east-north-east east-northeast 東北東",
    "ese": "east-south-east east-southeast 東南東",
    "sse": "south-south-east south-southeast 南南東",
    "ssw": "south-south-west south-southwest 南南西",
    "wsw": "west-south-west west-southwest 西南西",
    "wnw": "west-north-west west-northwest 西北西",
    "centre": "center middle 中央 中間",
    "inns-and-cathedrals": "旅館與大教堂",
    "traders-and-builders": "商人與建築師",
    "princess-and-dragon": "the-princess-and-the-dragon princess-and-the-dragon 公主與龍",
    "tile": "板塊",
    "player": "玩家",
    "scores": "計分板",
    "at": "位置",
    "rotation": "旋轉",
}
MEANING = {word: name for name, others in _SPELLINGS.items() for word in others.split()}


def plain(text: str) -> str:
    """Return the text with full-width forms and every kind of minus made ordinary."""
    if not text.isascii():
        text = re.sub("[−–—‐‑]", "-", unicodedata.normalize("NFKC", text.replace("º", "°")))
    return text.strip()


def fold(text: str) -> str:
    return plain(text).casefold()


def term(text: str) -> str:
    """Return our word for a key or a value: `Big Meeple` is `big-meeple`, `farm` is `field`."""
    return _term(text[:200])


@lru_cache(maxsize=1024)
def _term(text: str) -> str:
    word = re.sub(r"[\s_-]+", "-", fold(text).replace("&", " and "))
    return MEANING.get(word, word)
