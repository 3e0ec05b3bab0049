"""The game's rules and physics. `step.step` shows the whole order of a tick.

Runs must repeat exactly, so code here keeps to + - * / sqrt and sum on its arrays: numpy picks
its complex, trigonometric and matrix routines by CPU, and their last bits differ. For the same
reason, plain floats go to `sums.ordered_sum` and never to the builtin `sum`.
"""
