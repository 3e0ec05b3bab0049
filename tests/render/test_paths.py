from game.level.catalogue import find_level
from game.level.things import Moon
from game.pilot.autopilot import Autopilot
from game.render.world.planets.paths import Forecast
from game.sim.planets.foresight import coasting_path
from game.sim.run import Run


def test_a_kept_forecast_shows_what_a_fresh_one_would():
    run = Run(find_level("orbit-7"))
    world, pilot = run.world, Autopilot(run.world)
    moon = next(toy.bodies[0] for toy in world.toys if isinstance(toy.spec, Moon))
    forecast, renewals, resized = Forecast(moon), 0, 0
    for _ in range(900):
        run.step(pilot.command())
        resized += bool(world.sky.growing)
        if not forecast.holds(world):
            forecast.renew(world)
            renewals += 1
        fresh = coasting_path(world, moon.position, moon.velocity, 140)
        assert all(abs(a - b) < 0.05 for a, b in zip(forecast.ahead(world), fresh, strict=True))
    assert 0 < resized < renewals
    assert renewals - resized < (900 - resized) / 10  # seldom, while no planet changes
