import balok
import pytest


def test_it_is_that_of_the_command_and_its_advice_can_be_played(command):
    printed = command("diagnose --size 10x8 --work 10000")
    found = balok.diagnose(size="10x8", work=10_000)
    assert [(it.habit, it.mean_lines) for it in found.habits] == [
        (it["habit"], it["mean_lines"]) for it in printed["habits"]
    ]
    changed = balok.simulate(found.suggestion.bot, size="10x8", games=found.suggestion.games)
    assert changed.mean_lines == found.suggestion.mean_lines > found.mean_lines
    position, played, better = found.habits[0].example
    assert balok.explain(position.board, position.piece).choice == played != better
    assert "<svg" in found._repr_html_() and found.suggestion.text in str(found)


def test_a_function_is_diagnosed_and_its_exception_arrives():
    def lowest(position):
        return min(position.placements, key=lambda it: it.features["landing_height"])

    found = balok.diagnose(lowest, size="10x8", work=2000)
    assert (found.habits[0].habit, found.habits[0].is_cause) == ("covering", True)
    assert found.suggestion is None
    with pytest.raises(ZeroDivisionError):
        balok.diagnose(lambda position: 1 / 0, size="10x8")
