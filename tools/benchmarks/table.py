"""A measure beside its yardstick, and how it is printed."""

from dataclasses import dataclass

_COLUMNS = "{:<44} {:>11}   {:<24} {:>11} {:>8} {:>9}  {}"
HEADING = _COLUMNS.format("Measure", "", "Beside", "", "Ratio", "Target", "")
_SCALES = {"ms": 1e3, "MB": 1e-6}  # from seconds and bytes


@dataclass(frozen=True)
class Row:
    measure: str
    value: float
    beside: str
    yardstick: float
    most: float  # the target for their ratio
    unit: str = "ms"

    @property
    def ratio(self) -> float:
        return self.value / self.yardstick

    @property
    def met(self) -> bool:
        return self.ratio <= self.most

    def __str__(self) -> str:
        value, yardstick = (self._figure(amount) for amount in (self.value, self.yardstick))
        ratio, target = f"{self.ratio:.3g}x", f"<= {self.most:g}x"
        verdict = "met" if self.met else "MISSED"
        return _COLUMNS.format(self.measure, value, self.beside, yardstick, ratio, target, verdict)

    def _figure(self, amount: float) -> str:
        amount *= _SCALES[self.unit]
        return f"{amount:.3g} {self.unit}" if amount < 100 else f"{amount:.0f} {self.unit}"
