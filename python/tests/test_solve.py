import balok
import pytest

WELL = ["####.#####"] * 4


def test_the_plan_is_that_of_the_command_and_can_be_played(command, tmp_path):
    (tmp_path / "well.txt").write_text("\n".join(WELL))
    printed = command("solve well.txt --piece O --next STI")
    best = balok.solve(WELL, "O", next="STI", search=["greedy", "beam"])
    assert [(it.rotation, it.column) for it in best.plan] == [
        (it["rotation"], it["column"]) for it in printed["plan"]
    ]
    assert sum(it.lines for it in best.plan) == best.optimal_lines == best.upper_bound == 4
    assert best.searches[0].lines == best.bots[0].lines
    assert best.figures[-1].name.endswith("search-tree")


def test_a_function_is_set_beside_the_best_and_its_exception_arrives():
    def leftmost(position):
        return position.placements[0]

    bots = balok.solve(WELL, "J", next="I", bot=["priority", leftmost]).bots
    assert [(it.bot, it.lines, it.slip) for it in bots] == [("priority", 2, 0), ("leftmost", 0, 1)]
    with pytest.raises(ZeroDivisionError):
        balok.solve(WELL, "J", bot=lambda position: 1 / 0)


def test_work_limits_the_search():
    best = balok.solve(balok.Board(), "S", next="ZSZOOSZSZOSZTTJL", work=1000)
    assert not best.proved and best.optimal_lines < best.upper_bound
    with pytest.raises(ValueError, match="no search is called `fast`"):
        balok.solve(WELL, "J", search="fast")


def test_rules_with_a_mode_are_refused():
    with pytest.raises(ValueError, match="no mode"):
        balok.simulate(rules="modern,mode=sprint")
