//go:build (!gles && !arm && !arm64) || darwin

package desktop

import (
	"image"
	"strings"

	"github.com/go-gl/gl/v2.1/gl"
)

// blitter copies images into one window's framebuffer. Software OpenGL does that six times faster than it draws a
// textured rectangle. Its objects are freed with the window's context.
type blitter struct {
	texture, framebuffer uint32
	size                 image.Point
}

// newBlitter implements ui.Platform.NewBlitter.
func newBlitter() func(img *image.RGBA, origin image.Point) {
	if !strings.Contains(gl.GoStr(gl.GetString(gl.EXTENSIONS)), "GL_ARB_framebuffer_object") {
		return nil
	}
	b := &blitter{}
	gl.GenTextures(1, &b.texture)
	gl.GenFramebuffers(1, &b.framebuffer)
	return b.blitImage
}

func (b *blitter) blitImage(img *image.RGBA, origin image.Point) {
	size := img.Rect.Size()
	width := int32(size.X)
	height := int32(size.Y)
	gl.BindTexture(gl.TEXTURE_2D, b.texture)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.framebuffer)
	if size != b.size {
		b.size = size
		// Mesa then stores the texture in the window's format, so that the blit is a plain copy.
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, b.texture, 0)
	}
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	var viewport [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &viewport[0])
	left := int32(origin.X)
	top := viewport[3] - int32(origin.Y)
	gl.BlitFramebuffer(0, 0, width, height, left, top, left+width, top-height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
}
