// A stage.RotationLayer.
uniform sampler2D disc;
uniform float discSize, radius, innerRadius;
uniform float rotationSin, rotationCos;
// The spotlight is the intersection of two half-planes, or their union if isReflex is 1.
uniform float startSin, startCos, endSin, endCos, isReflex;
uniform float dimRed, dimGreen, dimBlue, dimOpacity;

void main() {
    vec2 point = getPoint() - radius;
    vec2 rotated = vec2(point.x * rotationCos + point.y * rotationSin, point.y * rotationCos - point.x * rotationSin);
    vec3 color = texture2D(disc, rotated / discSize + 0.5).rgb;

    float startDistance = point.y * startCos - point.x * startSin;
    float endDistance = point.x * endSin - point.y * endCos;
    float sectorDistance = mix(min(startDistance, endDistance), max(startDistance, endDistance), isReflex);
    color = mix(color, vec3(dimRed, dimGreen, dimBlue), dimOpacity * clamp(-sectorDistance, 0.0, 1.0));

    float centerDistance = length(point);
    gl_FragColor = vec4(color, clamp(min(radius - centerDistance, centerDistance - innerRadius) + 0.5, 0.0, 1.0));
}
