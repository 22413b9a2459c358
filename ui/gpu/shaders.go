package gpu

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"spinoff/assets"
)

// shaderID is the name of a file in assets.Shaders.
type shaderID string

const (
	shaderRing     shaderID = "ring"
	shaderSlot     shaderID = "slot"
	shaderReels    shaderID = "reels"
	shaderConfetti shaderID = "confetti"
)

func (id shaderID) loadSource() []byte {
	readFile := func(name string) []byte {
		data, err := assets.Shaders.ReadFile("shaders/" + name)
		if err != nil {
			panic(err) // The files are embedded.
		}
		return data
	}
	return slices.Concat([]byte("#version 110\n"), readFile("common.glsl"), readFile(string(id)+".frag"))
}

// ListShaderSources returns the fragment shaders of a Renderer, in GLSL 1.10. Fyne only logs one that fails to
// compile, so a caller must compile them first.
func ListShaderSources() (sources []string) {
	for _, id := range [...]shaderID{shaderRing, shaderSlot, shaderReels, shaderConfetti} {
		sources = append(sources, string(id.loadSource()))
	}
	return sources
}

// newShader returns an object that runs id. Fyne keeps textures by name, so each object needs its own suffix.
func newShader(id shaderID, suffix string) *canvas.Shader {
	return &canvas.Shader{
		Name: "stage " + string(id) + suffix, Source: id.loadSource(),
		Textures: map[string]image.Image{}, Uniforms: map[string]float32{},
	}
}

func setUniform[T int | float64](shader *canvas.Shader, name string, value T) {
	shader.Uniforms[name] = float32(value)
}

func setFlagUniform(shader *canvas.Shader, name string, isSet bool) {
	shader.Uniforms[name] = 0
	if isSet {
		shader.Uniforms[name] = 1
	}
}

func setColorUniforms(shader *canvas.Shader, prefix string, value color.RGBA) {
	setUniform(shader, prefix+"Red", float64(value.R)/255)
	setUniform(shader, prefix+"Green", float64(value.G)/255)
	setUniform(shader, prefix+"Blue", float64(value.B)/255)
}

// newClearedImage returns a transparent image with bounds, in the buffer of previous if that is not nil.
// Its address is new, which makes Fyne upload it.
func newClearedImage(previous *image.RGBA, bounds image.Rectangle) *image.RGBA {
	byteCount := 4 * bounds.Dx() * bounds.Dy()
	if previous == nil || cap(previous.Pix) < byteCount {
		return image.NewRGBA(bounds)
	}
	clear(previous.Pix[:byteCount])
	return &image.RGBA{Pix: previous.Pix[:byteCount], Stride: 4 * bounds.Dx(), Rect: bounds}
}
