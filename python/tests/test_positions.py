import pickle
from pathlib import Path

import balok
import pytest

SAMPLES = Path(__file__).parent / "samples"
WELL = ["#########."] * 4


def stormy():
    options = {"back_to_back": True, "combo": 2, "chain": 3, "incoming": 9}
    return balok.Position(
        [".#########", *WELL], "T", next="SZ", hold="I", rules="tetrio", **options
    )


def test_playing_gives_a_new_position_with_all_its_state():
    position = balok.Position(WELL, "T", next="SZ", hold="I", rules="modern", incoming=20, combo=1)
    quad = max(position.placements, key=lambda it: it.lines)
    after = position.play(quad)
    assert (position.queue, position.hold, position.incoming) == ("TSZ", "I", 20)
    assert (after.piece, after.next, after.hold) == ("S", "Z", "T")
    assert (after.combo, after.back_to_back, after.incoming) == (2, True, 20 - quad.attack)
    assert after.board == quad.after and quad.position == position and quad.attack >= 4


def test_two_ways_to_one_position_are_one_key():
    start = balok.Position([], "O", next="OT", size="8x8")
    left, right = start.placements[0], start.placements[4]
    ways = {start.play(left).play(right), start.play(right).play(left)}
    assert len(ways) == 1 and start not in ways
    with pytest.raises(ValueError, match="another position"):
        start.play(left).play(left)


def test_a_queue_runs_out_and_can_be_added_to():
    start = balok.Position([], "O", size="8x8")
    after = start.play(start.placements[0])
    assert (after.piece, after.placements) == ("", [])
    assert after.reveal("IT") == balok.Position(after.board, "I", next="T")
    with pytest.raises(ValueError, match="no piece in play"):
        balok.explain(after)
    with pytest.raises(ValueError, match="at most 32"):
        after.reveal("I" * 33)
    with pytest.raises(TypeError, match="no `queue`"):
        balok.Position([], "O", queue="T")


def test_a_search_of_two_moves_in_python_finds_the_move_of_a_preview():
    position = balok.Position(["##..#.####", "####.#####"], "S", next="J")

    def value(first):
        ends = (it.features for it in position.play(first).placements)
        return max(-4 * it["holes"] - it["bumpiness"] for it in ends)

    bot = {"holes": -4, "bumpiness": -1}
    assert balok.explain(position, bot=bot).choice == max(position.placements, key=value)
    with pytest.raises(TypeError, match="its own pieces"):
        balok.explain(position, "T")


def test_positions_and_placements_pickle_whole():
    moves = balok.play("dt10", rules="tetrio", max_pieces=12).moves
    values = [stormy(), stormy().placements[-1], *moves]
    assert pickle.loads(pickle.dumps(values)) == values and moves[-1].position.bag
    stored = pickle.loads((SAMPLES / "values-1.pickle").read_bytes())
    assert (stored["position"], stored["placement"]) == (stormy(), stormy().placements[-1])
    assert stored["game"].moves == balok.play("dt10", size="6x6", seed=2, max_pieces=8).moves


def test_risk_is_that_of_survivor_and_a_hole_raises_it():
    position = balok.Position(["###..#####"] * 3, "O", size="10x10")
    decision = balok.explain(position, bot="survivor")
    tidy, holed = position.placements[3], position.placements[2]
    assert tidy.risk == position.play(tidy).risk < position.risk < holed.risk < 1
    assert decision.choice.risk == decision.to_pandas()["risk"][0]
    assert balok.Position([], "O", size="7x9").risk is None
