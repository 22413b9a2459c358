package gpu

import (
	"fyne.io/fyne/v2/canvas"

	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// confettiObject shows a stage.ConfettiLayer.
type confettiObject struct{ shader *canvas.Shader }

func newConfettiObject() *confettiObject { return &confettiObject{newShader(shaderConfetti, "")} }

var originUniforms = [stage.ConfettiSheetCount][2]string{
	{"originX0", "originY0"}, {"originX1", "originY1"}, {"originX2", "originY2"},
}

func (o *confettiObject) showConfetti(r *Renderer, layer stage.ConfettiLayer, s scene.Scene) {
	if !layer.IsVisible(s) {
		return
	}
	shader := o.shader
	shader.Textures["seeds"] = layer.Seeds
	shader.Textures["colors"] = layer.Colors
	setUniform(shader, "gridSize", stage.ConfettiGridSize)
	setUniform(shader, "sheetCount", stage.ConfettiSheetCount)
	setUniform(shader, "rowCount", layer.RowCount)
	setUniform(shader, "cellSize", layer.CellSize)
	setUniform(shader, "radius", layer.CellSize*stage.ConfettiRadius)
	setUniform(shader, "seconds", s.Elapsed.Seconds())
	for sheetIndex, names := range originUniforms {
		origin := layer.GetSheetOrigin(sheetIndex, s)
		setUniform(shader, names[0], origin.X)
		setUniform(shader, names[1], origin.Y)
	}
	r.showObject(shader, layer.Bounds)
}
