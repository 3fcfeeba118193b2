import balok
import pytest


def test_games_that_turn_out_too_long_are_estimated_as_the_command_does(command):
    with pytest.warns(UserWarning, match="games of dt20 are too long"):
        both = balok.simulate(["priority", "dt20"], size="10x16")
    assert (both["priority"].games, both["dt20"].games, both.differences) == (1000, None, ())
    assert both[0].mean_lines == command("simulate --size 10x16")["results"][0]["mean_lines"]
    assert 5e5 < both[1].mean_lines < 3e6 and len(both.to_pandas()) == 2
    assert balok.simulate("dt20", size="10x16", max_pieces=10).games == 1000


def test_an_estimate_of_short_games_is_the_mean_of_plain_ones():
    found = balok.estimate("priority", size="12x24", work=1e6)
    played = balok.simulate("priority", size="12x24", games=found.games)
    assert (found.mean_lines, found.interval) == (played.mean_lines, played.interval)
