"""Regions whose filled cells form one mass."""

from tejun.model.sifting import Filling, Mass, Region, Sift, cuts_apart, makes_pool, touching

__all__ = ["Filling", "Mass", "Region", "Sift", "cuts_apart", "makes_pool", "touching"]
