sampler image : register(s0);
texture other;
sampler plain = sampler_state { Texture = <other>; };
sampler clamped = sampler_state { Texture = <other>; AddressU = CLAMP; AddressV = MIRROR; MagFilter = LINEAR; MinFilter = LINEAR; };
float level = 0.2;
float zoom = 0.11;
float spread = 2.7;
float middle = 0.5;

float4 LevelPixel(float2 uv : TEXCOORD0) : COLOR0 {
    float unused = noise(uv.x);
    return float4(level, 0, 0, 1);
}
float4 AlonePixel(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(plain, uv * zoom); }
float4 SecondPixel(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(plain, uv * zoom) * tex2D(image, uv).a; }
float4 ClampedPixel(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(clamped, uv * spread) * tex2D(image, uv).a; }
float4 SignsPixel(float2 uv : TEXCOORD0) : COLOR0 {
    float x = uv.x - middle;
    return float4(pow(x, 3) + middle, sqrt(x), fmod(x, level) + middle, 1);
}
float4 AlphaPixel(float4 tint : COLOR0) : COLOR0 { return tint.aaaa; }

technique Level { pass Only { PixelShader = compile ps_3_0 LevelPixel(); } }
technique Alone { pass Only { PixelShader = compile ps_3_0 AlonePixel(); } }
technique Second { pass Only { PixelShader = compile ps_3_0 SecondPixel(); } }
technique Clamped { pass Only { PixelShader = compile ps_3_0 ClampedPixel(); } }
technique Signs { pass Only { PixelShader = compile ps_3_0 SignsPixel(); } }
technique Alpha { pass Only { PixelShader = compile ps_3_0 AlphaPixel(); } }
