// The package in recorder/, as one piece of Python whose value is its `answer` function.
const files = import.meta.glob<string>('./recorder/*.py', { query: '?raw', import: 'default', eager: true });

export const RECORDER: string = `
import pathlib, sys
home = pathlib.Path("/tmp/hanoi")
(home / "recorder").mkdir(parents=True)
for name, text in ${JSON.stringify(files)}.items():
    (home / name).write_text(text, encoding="utf-8")
sys.path.insert(0, str(home))
from recorder.answer import answer
answer`;
