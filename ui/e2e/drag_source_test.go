//go:build linux

package e2e

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// dropFile drops path on the main window through the XDND protocol, as a file manager does.
func (f *desktopFixture) dropFile(path string) {
	f.t.Helper()
	const xdndVersion = 5
	f.waitForStableFrame()
	targetID, err := strconv.Atoi(f.findWindowID(mainWindowTitle))
	assertNoError(f.t, err)
	target := xproto.Window(targetID)
	displayIndex := slices.IndexFunc(f.environment, func(v string) bool { return strings.HasPrefix(v, "DISPLAY=") })
	connection, err := xgb.NewConnDisplay(strings.TrimPrefix(f.environment[displayIndex], "DISPLAY="))
	assertNoError(f.t, err)
	f.t.Cleanup(connection.Close)
	getAtom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(connection, false, uint16(len(name)), name).Reply()
		assertNoError(f.t, err)
		return reply.Atom
	}
	source, err := xproto.NewWindowId(connection)
	assertNoError(f.t, err)
	root := xproto.Setup(connection).DefaultScreen(connection).Root
	xproto.CreateWindow(connection, 0, source, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(connection, source, getAtom("XdndSelection"), xproto.TimeCurrentTime)
	sendMessage := func(name string, arguments [4]uint32) {
		data := xproto.ClientMessageDataUnionData32New(append([]uint32{uint32(source)}, arguments[:]...))
		event := xproto.ClientMessageEvent{Format: 32, Window: target, Type: getAtom(name), Data: data}
		xproto.SendEvent(connection, false, target, 0, string(event.Bytes()))
	}
	sendMessage("XdndEnter", [4]uint32{xdndVersion << 24, uint32(getAtom("text/uri-list"))})
	sendMessage("XdndPosition", [4]uint32{0, screenWidth/2<<16 | screenHeight/2, 0, uint32(getAtom("XdndActionCopy"))})
	sendMessage("XdndDrop", [4]uint32{})

	var request xproto.SelectionRequestEvent
	waitUntil(f.t, "the window requests the dropped file", func() (isRequested bool) {
		event, _ := connection.PollForEvent()
		request, isRequested = event.(xproto.SelectionRequestEvent)
		return isRequested
	})
	uriList := (&url.URL{Scheme: "file", Path: path}).String() + "\r\n"
	xproto.ChangeProperty(connection, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8,
		uint32(len(uriList)), []byte(uriList))
	reply := xproto.SelectionNotifyEvent{
		Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	assertNoError(f.t, xproto.SendEventChecked(connection, false, request.Requestor, 0, string(reply.Bytes())).Check())
}
