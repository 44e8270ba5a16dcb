"""The half of shipped.py that runs inside Pyodide."""

import json
from pathlib import Path

from rollwise.bridge import answer


def main():
    requests = json.loads(Path("/job/requests.json").read_text())
    answers = [answer(text, bytes.fromhex(attached)) for text, attached in requests]
    Path("/job/out/answers.json").write_text(json.dumps(answers))
