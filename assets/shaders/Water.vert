uniform mat4 g_ViewProjectionMatrix;
uniform vec4 m_LightMapPlace;
in vec3 inPosition;
in vec3 inNormal;
in vec4 inColor;
noperspective out vec4 colour;
noperspective out vec2 onMap;
// Across the flow, along it, and 1 where the water falls.
noperspective out vec3 flow;

void main() {
    gl_Position = g_ViewProjectionMatrix * vec4(inPosition, 1.0);
    colour = inColor;
    onMap = inPosition.xz * m_LightMapPlace.xy + m_LightMapPlace.zw;
    flow = inNormal.y > 0.5
        ? vec3(inPosition.z, inPosition.x, 0.0)
        : vec3(inPosition.x + inPosition.z, -inPosition.y * 0.5, 1.0);
}
