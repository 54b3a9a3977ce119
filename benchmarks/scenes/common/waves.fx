sampler image : register(s0);
float time;

float4 WavesPixel(float4 tint : COLOR0, float2 uv : TEXCOORD0) : COLOR0 {
    float2 fromCentre = uv - 1.5;
    float away = length(fromCentre);
    return tint * tex2D(image, uv + normalize(fromCentre) * sin(away * 12 - time) * 0.03);
}

technique Waves { pass Only { PixelShader = compile ps_3_0 WavesPixel(); } }
