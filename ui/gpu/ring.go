package gpu

import (
	"math"

	"fyne.io/fyne/v2/canvas"

	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// ringObject shows a stage.RotationLayer.
type ringObject struct{ shader *canvas.Shader }

func newRingObject() *ringObject { return &ringObject{newShader(shaderRing, "")} }

func (o *ringObject) showRing(r *Renderer, layer stage.RotationLayer, s scene.Scene) {
	shader := o.shader
	disc := layer.Texture.GetImage()
	shader.Textures["disc"] = disc
	setUniform(shader, "discSize", disc.Rect.Dx())
	setUniform(shader, "radius", float64(layer.Bounds.Dx())/2)
	setUniform(shader, "innerRadius", layer.InnerRadius)
	setAngleUniforms(shader, "rotationSin", "rotationCos", 2*math.Pi*layer.GetTurns(s))
	setUniform(shader, "dimOpacity", 0)
	if spotlight := layer.Spotlight; spotlight != nil {
		setUniform(shader, "dimOpacity", stage.SpotlightOpacity)
		setColorUniforms(shader, "dim", spotlight.DimColor)
		setAngleUniforms(shader, "startSin", "startCos", spotlight.StartAngle)
		setAngleUniforms(shader, "endSin", "endCos", spotlight.EndAngle)
		setFlagUniform(shader, "isReflex", spotlight.EndAngle-spotlight.StartAngle > math.Pi)
	}
	r.showObject(shader, layer.Bounds)
}

func setAngleUniforms(shader *canvas.Shader, sinName, cosName string, angle float64) {
	sin, cos := math.Sincos(angle)
	setUniform(shader, sinName, sin)
	setUniform(shader, cosName, cos)
}
