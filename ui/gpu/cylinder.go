package gpu

import (
	"image"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/canvas"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/stage"
)

const (
	// maxSlotOffset is the distance from the pointer's slot to the farthest that may be visible.
	maxSlotOffset    = 5
	visibleSlotCount = 2*maxSlotOffset + 1
	// Above maxReadableVelocity, in slots a second, a frame uploads at most one label.
	maxReadableVelocity = 15
)

// cylinderObject shows a stage.CylinderLayer with one shader for each visible slot, so that a slot that comes into
// view costs one small upload.
type cylinderObject struct {
	slots []*slotObject
}

type slotObject struct {
	shader *canvas.Shader
	label  *image.RGBA
	key    slotKey
	isUsed bool
}

// slotKey identifies a label. frame changes with the size and the theme.
type slotKey struct {
	frame     *image.RGBA
	face      *wheel.Wheel
	slot      wheel.Slot
	isBlurred bool
}

func (o *cylinderObject) showCylinder(r *Renderer, layer stage.CylinderLayer, s scene.Scene) {
	for len(o.slots) < visibleSlotCount {
		o.slots = append(o.slots, &slotObject{shader: newShader(shaderSlot, strconv.Itoa(len(o.slots)))})
	}
	texture := layer.Texture
	state := layer.GetWheel(s)
	_, fraction := math.Modf(float64(state.Position))
	axisY := float64(layer.Bounds.Min.Y) + float64(layer.Bounds.Dy())/2
	// getEndRow returns the row below the slot that is offset from the pointer's.
	getEndRow := func(offset int) int {
		angle := min(max((float64(offset)-fraction)*stage.SlotAngle, -math.Pi/2), math.Pi/2)
		return int(math.Floor(axisY + 0.5 - texture.GetRadius()*math.Sin(angle)))
	}
	for index, object := range o.assignSlots(texture, state) {
		offset := index - maxSlotOffset
		bounds := image.Rect(layer.Bounds.Min.X, getEndRow(offset+1), layer.Bounds.Max.X, getEndRow(offset)).
			Intersect(layer.Bounds)
		shader := object.shader
		setUniform(shader, "axisY", axisY-float64(bounds.Min.Y))
		setUniform(shader, "pointerOffset", fraction-float64(offset))
		setUniform(shader, "blurHeight", min(math.Abs(state.Velocity)*stage.BlurSeconds, 0.5))
		setUniform(shader, "brightness", 1)
		if layer.HasSpotlight && offset != 0 {
			setUniform(shader, "brightness", texture.GetDimmedBrightness())
		}
		// A slot that is out of view is shown with no area, so that its shader is compiled before the spin.
		r.showObject(shader, bounds)
	}
}

// assignSlots returns an object with the label of each slot around the pointer, from the bottom up.
func (o *cylinderObject) assignSlots(
	texture *stage.CylinderTexture, state scene.Wheel,
) (assigned [visibleSlotCount]*slotObject) {
	face := texture.GetFace()
	isBlurred := math.Abs(state.Velocity) > stage.BlurVelocity
	var keys [visibleSlotCount]slotKey
	for _, object := range o.slots {
		object.isUsed = false
	}
	claimObject := func(index int, isSuitable func(*slotObject) bool) {
		found := slices.IndexFunc(o.slots, func(object *slotObject) bool { return !object.isUsed && isSuitable(object) })
		if found >= 0 {
			assigned[index] = o.slots[found]
			assigned[index].isUsed = true
		}
	}
	for index := range keys {
		slot := face.Step(state.Position.Slot(), index-maxSlotOffset)
		keys[index] = slotKey{texture.GetFrame(), face, slot, isBlurred && face.GetPicture(slot) != nil}
		claimObject(index, func(object *slotObject) bool { return object.key == keys[index] })
	}
	canUpload := true
	for index, key := range keys {
		if assigned[index] != nil {
			continue
		}
		claimObject(index, func(*slotObject) bool { return true })
		// While none can be read, any other label of the same wheel will do.
		previous := assigned[index].key
		if canUpload || previous.frame != key.frame || previous.face != face {
			assigned[index].setLabel(texture, key)
			canUpload = math.Abs(state.Velocity) <= maxReadableVelocity
		}
	}
	return assigned
}

func (o *slotObject) setLabel(texture *stage.CylinderTexture, key slotKey) {
	o.key = key
	o.label = texture.DrawLabel(o.label, key.slot, key.isBlurred)
	shader := o.shader
	shader.Textures["label"] = o.label
	shader.Textures["tileFrame"] = key.frame
	setUniform(shader, "labelX", o.label.Rect.Min.X)
	setUniform(shader, "labelY", o.label.Rect.Min.Y)
	setUniform(shader, "labelWidth", o.label.Rect.Dx())
	setUniform(shader, "labelHeight", o.label.Rect.Dy())
	setUniform(shader, "tileWidth", key.frame.Rect.Dx())
	setUniform(shader, "tileHeight", key.frame.Rect.Dy())
	setUniform(shader, "radius", texture.GetRadius())
	setUniform(shader, "slotAngle", stage.SlotAngle)
	setUniform(shader, "edgeBrightness", texture.GetEdgeBrightness())
}
