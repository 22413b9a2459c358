// The rows of one slot of a stage.CylinderLayer.
// The label is a part of a tile. Its edges, which have the colour of the plate, extend over the rest.
uniform sampler2D tileFrame, label;
uniform float tileWidth, tileHeight, labelX, labelY, labelWidth, labelHeight;
// axisY is the row of the cylinder's axis. pointerOffset is the distance in slots from the slot's start to the pointer.
uniform float axisY, radius, slotAngle, pointerOffset;
uniform float edgeBrightness, brightness;
// blurHeight is a fraction of a slot.
uniform float blurHeight;

vec3 sampleLabel(float x, float y) {
    return texture2D(label, vec2((x - labelX) / labelWidth, (y - labelY) / labelHeight)).rgb;
}

void main() {
    vec2 point = getPoint();
    float sine = clamp((axisY - point.y) / radius, -0.999, 0.999);
    float cosine = sqrt(1.0 - sine * sine);
    // Slots increase upwards, so a slot starts at the bottom edge of its tile.
    float y = (1.0 - pointerOffset - asin(sine) / slotAngle) * tileHeight;
    // Three samples filter both the motion and the compression towards the edges.
    float spread = max(0.5 / cosine - 0.5, 0.3 * blurHeight * tileHeight);
    vec3 color = (sampleLabel(point.x, y - spread) + sampleLabel(point.x, y) + sampleLabel(point.x, y + spread)) / 3.0;
    vec4 border = texture2D(tileFrame, vec2(point.x / tileWidth, y / tileHeight));
    color = border.rgb + color * (1.0 - border.a);
    float shade = brightness * mix(edgeBrightness, 1.0, cosine * sqrt(cosine));
    gl_FragColor = vec4(color * shade, getCoverage(point));
}
