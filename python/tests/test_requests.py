"""The requests that the command line and the page are put through too."""

import json
import re
from pathlib import Path

import balok
import pytest

CASES = json.loads((Path(__file__).parents[2] / "crates/balok-requests/cases.json").read_text())


def answer(case, folder):
    (command, fields), *_ = case.items()
    fields = dict(fields)
    if "bot_file" in fields:
        fields["bot"] = folder / "mine.toml"
        fields["bot"].write_text(fields.pop("bot_file"))
    if command == "explain":
        return balok.explain(**fields).reason
    if command == "solve":
        return balok.solve(**fields).bots[0].reason
    return balok.simulate(**fields).lines.sum()


@pytest.mark.parametrize("case", CASES)
def test_a_shared_request_gets_its_answer_or_its_cause(case, tmp_path):
    if "cause" in case:
        with pytest.raises(ValueError, match=re.escape(case["cause"])):
            answer(case, tmp_path)
    else:
        assert answer(case, tmp_path) == case.get("answer", case.get("lines"))
