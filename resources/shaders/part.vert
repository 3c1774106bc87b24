// Compiled once for each layer, after a version line and any of EDGES, GHOST, FADING and CAP as defines.

attribute vec4 facing;  // the normal; w orders parts whose faces coincide
attribute vec4 paint;

uniform vec2 pixel;  // the width of a pixel at depth d is pixel.x + pixel.y * d
uniform vec3 sky;    // the world's Z, in eye space
uniform vec3 ink;
uniform vec3 ghost;
uniform float opacity;

varying vec4 colour;
#ifdef FADING
varying vec3 place;
#endif

void main() {
  vec4 eye = gl_ModelViewMatrix * vec4(gl_Vertex.xyz, 1.0);
  float width = pixel.x - pixel.y * eye.z;
  vec3 normal = mat3(gl_ModelViewMatrix) * facing.xyz;
  float lift = 0.5 * facing.w;

#ifdef EDGES
  // gl_Vertex.w is the part's breadth. The edges of parts a few pixels across would only blacken the picture.
  colour = vec4(mix(paint.rgb, ink, 0.72), opacity * smoothstep(2.0, 14.0, gl_Vertex.w / max(width, 1e-9)));
  lift += 0.3;
#else
  // The light is the same for both sides of a face, so flipped faces look like the rest.
  float level = dot(normal, sky);
  float light = 0.62 + 0.42 * abs(dot(normal, vec3(-0.36, 0.40, 0.84))) + 0.13 * level * level;
  colour = vec4(paint.rgb * light, paint.a * opacity);
#endif

#ifdef GHOST
  colour.rgb = ghost;
#endif
#ifdef FADING
  place = eye.xyz;
#endif
#ifdef CAP
  lift += 0.5;
#endif

  gl_ClipVertex = eye;
  // Towards the eye along the line of sight, which changes only the depth.
  eye.xyz -= lift * (pixel.y * eye.xyz - vec3(0.0, 0.0, pixel.x));
  gl_Position = gl_ProjectionMatrix * eye;
}
