"""Connected groups of cells: their sizes, and the chains that would part them."""

from tejun.model.blocks import Blocks, Crowding, DeadEnd, NoRoom, Pocket
from tejun.model.chaining import BlockedEitherWay, DiagonalChain, closed_chain
from tejun.model.islands import Islands

__all__ = [
    "BlockedEitherWay",
    "Blocks",
    "Crowding",
    "DeadEnd",
    "DiagonalChain",
    "Islands",
    "NoRoom",
    "Pocket",
    "closed_chain",
]
