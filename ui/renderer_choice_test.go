package ui

import (
	"errors"
	"testing"
)

func TestRendererFollowsRequestDeviceAndShaders(t *testing.T) {
	const card, cpu = "Mesa Intel(R) UHD Graphics 620", "llvmpipe (LLVM 15.0.6, 256 bits)"
	errShader := errors.New("compile fragment shader")
	for _, test := range []struct {
		requestedID RendererID
		deviceName  string
		shaderErr   error
		expected    bool
	}{
		{"", card, nil, true},
		{RendererAuto, "Apple M2", nil, true},
		{RendererAuto, cpu, nil, false},
		{RendererAuto, "Apple Software Renderer", nil, false},
		{RendererAuto, "D3D12 (Microsoft Basic Render Driver)", nil, false},
		{RendererAuto, card, errShader, false},
		{RendererGPU, cpu, nil, true},
		{RendererGPU, card, errShader, false},
		{RendererSoftware, card, nil, false},
	} {
		choice := rendererChoice{requestedID: test.requestedID}
		choice.platform.ProbeGraphics = func(sources []string) (string, error) {
			if len(sources) == 0 {
				return test.deviceName, nil
			}
			return test.deviceName, test.shaderErr
		}
		choice.chooseRenderer()
		if choice.usesGPU != test.expected {
			t.Errorf("%+v: usesGPU = %t", test, choice.usesGPU)
		}
	}
}
