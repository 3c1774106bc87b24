varying vec4 colour;

#ifdef FADING
varying vec3 place;
uniform vec4 focus;  // its centre in eye space, and one over its radius
#endif
#ifdef CAP
uniform float scale;
#endif

void main() {
  gl_FragColor = colour;
#ifdef FADING
  // Ghosts' edges fade away from the chosen clash, or a whole building of them would be a tangle.
  vec3 away = (place - focus.xyz) * focus.w;
  gl_FragColor.a *= 0.1 + 0.9 / (1.0 + dot(away, away));
#endif
#if defined(CAP) && !defined(EDGES)
  float hatch = step(fract((gl_FragCoord.x + gl_FragCoord.y) / (8.0 * scale)), 0.2);
  gl_FragColor.rgb *= 0.92 - 0.2 * hatch;
#endif
}
