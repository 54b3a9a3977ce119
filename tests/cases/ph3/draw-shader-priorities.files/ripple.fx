// Under Wine, the original's compiler loses literals once a shader has several, so these are parameters.
sampler image : register(s0);
float sway;
float wave = 6;
float offset = 0.25;
float period = 16;
float stripe = 4;

float4 RipplePixel(float2 uv : TEXCOORD0, float2 screen : VPOS) : COLOR0 {
    uv.x += sway * sin(screen.y / wave);
    float4 texel = tex2D(image, uv);
    if (fmod(screen.x + offset, period) < stripe) { texel.rgb = texel.aaa - texel.rgb; }
    return texel;
}

technique Ripple { pass Only { PixelShader = compile ps_3_0 RipplePixel(); } }
