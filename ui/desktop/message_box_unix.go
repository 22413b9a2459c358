//go:build unix

package desktop

import (
	"os/exec"
	"strings"
)

// showMessageBox shows an error without OpenGL, through the first of several programs that is installed.
func showMessageBox(title, text string) {
	const appleScript = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
	text = strings.NewReplacer(". ", ".\n", "。", "。\n").Replace(text) // zenity and xmessage do not wrap lines.
	for _, command := range [][]string{
		{"osascript", "-e", appleScript, title, text},
		{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", text},
		{"notify-send", "--urgency=critical", title, text},
		{"xmessage", "-center", "-default", "okay", "-title", title, text},
	} {
		if path, err := exec.LookPath(command[0]); err == nil {
			_ = exec.Command(path, command[1:]...).Run() // A failure cannot be told from Esc.
			return
		}
	}
}
