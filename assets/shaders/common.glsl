// Fyne sets these. It blends with straight alpha, and draws a little beyond bounds.
uniform vec2 frame;
uniform vec4 bounds;

// getPoint returns the position of the fragment in pixels, from the top left corner of bounds.
vec2 getPoint() {
    return vec2(gl_FragCoord.x, frame.y - gl_FragCoord.y) - bounds.xy;
}

// getCoverage returns 1 if point is within bounds, and otherwise 0.
float getCoverage(vec2 point) {
    vec2 isInside = step(0.0, point) * step(point, bounds.zw - bounds.xy);
    return isInside.x * isInside.y;
}
