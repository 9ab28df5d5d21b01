"""95% intervals for a mean over deals."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def of_mean(mean: float, standard_error: float, count: int) -> tuple[float, float]:
    """Student's, with its quantile from the first terms of Fisher's series."""
    freedom = count - 1
    quantile = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return mean - quantile * standard_error, mean + quantile * standard_error


def of_share(share: float, count: int) -> tuple[float, float]:
    """Wilson's, which keeps a width even when every deal is won."""
    middle = share + _Z**2 / (2 * count)
    margin = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return (middle - margin) / scale, (middle + margin) / scale
