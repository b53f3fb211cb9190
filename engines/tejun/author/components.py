"""Groups of cells: the chains that would part them."""

from tejun.model.chaining import BlockedEitherWay, DiagonalChain, closed_chain

__all__ = ["BlockedEitherWay", "DiagonalChain", "closed_chain"]
