uniform vec3 top;
uniform vec3 bottom;

varying vec4 colour;

void main() {
  colour = vec4(gl_Vertex.y > 0.0 ? top : bottom, 1.0);
  gl_Position = vec4(gl_Vertex.xy, 0.0, 1.0);
}
