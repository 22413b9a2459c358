// A stage.ReelLayer. Each texture has the items of one tick at rest, with premultiplied alpha.
uniform sampler2D evenItems, oddItems;
uniform float isCurrentOdd, rowPitch, reelHeight, offset;

void main() {
    vec2 point = getPoint();
    float reelY = mod(point.y, rowPitch);
    float isNext = step(reelY, offset);
    vec2 source = vec2(point.x, point.y - offset + isNext * reelHeight) / (bounds.zw - bounds.xy);
    vec4 color = mix(texture2D(evenItems, source), texture2D(oddItems, source), abs(isCurrentOdd - isNext));
    gl_FragColor = vec4(color.rgb / max(color.a, 0.001), color.a * step(reelY, reelHeight) * getCoverage(point));
}
