package screen

import "spinoff/game/wheel"

// PictureReceiver is a Screen that uses the pictures that are opened or dropped while it is the current screen.
type PictureReceiver interface {
	// ReceivePictures takes files and directories. slot is that of the shown wheel on which they were dropped, or nil.
	ReceivePictures(paths []string, slot *wheel.Slot)
}
