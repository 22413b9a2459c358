// A stage.ConfettiLayer, as ui/display/stage/confetti.go draws it.
uniform sampler2D seeds, colors;
uniform float gridSize, sheetCount, rowCount, cellSize, radius, seconds;
uniform float originX0, originY0, originX1, originY1, originX2, originY2;

// drawSheet returns a sheet over background. Both have premultiplied alpha.
vec4 drawSheet(vec4 background, vec2 point, float sheetIndex) {
    vec2 cell = floor(point / cellSize);
    vec2 tableIndex = (cell + vec2(0.5, 0.5 + sheetIndex * gridSize)) / vec2(gridSize, gridSize * sheetCount);
    vec4 seed = texture2D(seeds, tableIndex);
    float phase = 6.2831853 * (seed.b + seconds * (0.6 + seed.a));
    vec2 offset = point - cellSize * (cell + vec2(0.22 + 0.56 * seed.r + 0.14 * sin(phase), 0.08 + 0.84 * seed.g));
    vec2 axis = vec2(cos(phase / 2.0), sin(phase / 2.0));
    float spread = 0.15 + 0.5 * abs(cos(1.7 * phase));
    vec2 local = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x)));
    vec2 coverage = clamp(radius * vec2(cos(spread), sin(spread)) - abs(local) + 0.5, 0.0, 1.0);
    float isInSheet = step(0.0, cell.y) * step(cell.y, rowCount - 0.5);
    return mix(background, vec4(texture2D(colors, tableIndex).rgb, 1.0), coverage.x * coverage.y * isInSheet);
}

void main() {
    vec2 point = getPoint();
    vec4 color = drawSheet(vec4(0.0), point - vec2(originX0, originY0), 0.0);
    color = drawSheet(color, point - vec2(originX1, originY1), 1.0);
    color = drawSheet(color, point - vec2(originX2, originY2), 2.0);
    gl_FragColor = vec4(color.rgb / max(color.a, 0.001), color.a * getCoverage(point));
}
