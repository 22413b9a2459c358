package draw

import (
	"bytes"
	"cmp"
	"encoding/json/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// pythonCheck is a run of docs/check_receipt.py.
type pythonCheck struct {
	name           string
	receipt, proof []byte
	// expectedOutput is a substring of the report. If it is empty, the script must fail.
	expectedOutput string
}

// pythonDriver runs the script for each line of JSON on stdin in one interpreter, which is slow to start.
const pythonDriver = `
import contextlib, io, json, pathlib, sys
script = compile(pathlib.Path("../../docs/check_receipt.py").read_text(), "check_receipt.py", "exec")
directory = pathlib.Path(sys.argv[1])
for line in sys.stdin:
    sys.argv[1:] = []
    for index, text in enumerate(filter(None, json.loads(line))):
        (directory / str(index)).write_text(text, encoding="utf-8")
        sys.argv.append(str(directory / str(index)))
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    try:
        with contextlib.redirect_stdout(output):
            exec(script, {"__name__": "__main__"})
        print(json.dumps(output.buffer.getvalue().decode()))
    except SystemExit as failure:
        print(json.dumps(failure.code))`

func assertPythonResults(t *testing.T, checks []pythonCheck) {
	t.Helper()
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("python3 is not installed")
	}
	var input bytes.Buffer
	for _, check := range checks {
		input.Write(append(must(json.Marshal([]string{string(check.receipt), string(check.proof)})), '\n'))
	}
	command := exec.CommandContext(t.Context(), python, "-X", "utf8", "-c", pythonDriver, t.TempDir())
	command.Stdin = &input
	output, err := command.CombinedOutput()
	lines := slices.Collect(bytes.Lines(output))
	if err != nil || len(lines) != len(checks) {
		t.Fatalf("python3: err = %v, output ends with:\n%s", err, output[max(len(output)-2000, 0):])
	}
	for i, check := range checks {
		var actual string
		panicOnError(json.Unmarshal(lines[i], &actual))
		if expected := cmp.Or(check.expectedOutput, "does not check out"); !strings.Contains(actual, expected) {
			t.Errorf("%s: check_receipt.py printed %q, expected %q", check.name, actual, expected)
		}
	}
}

func newValidPythonCheck(t testing.TB, name string, r *Receipt) pythonCheck {
	return pythonCheck{
		name: name, receipt: encodeReceipt(t, r), expectedOutput: "checks out. Fingerprint: " + r.Fingerprint.String(),
	}
}
