#ifndef LOBESMITH_OWN_TEXTURES
// Bilinear and clamped. Unity reads both settings from the name.
SamplerState lobesmith_linear_clamp_sampler;
#endif

int2 lobesmithSize(Texture2D table) {
    uint width;
    uint height;
    table.GetDimensions(width, height);
    return int2(width, height);
}

float3 lobesmithFetch(Texture2D table, int2 texel) {
    return table.Load(int3(texel, 0)).rgb;
}

float3 lobesmithSample(Texture2D table, float2 uv) {
    return table.SampleLevel(lobesmith_linear_clamp_sampler, uv, 0.0).rgb;
}
