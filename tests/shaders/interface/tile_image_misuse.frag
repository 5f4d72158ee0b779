#version 460
#extension GL_EXT_shader_tile_image : require
// args: -fauto-map-locations
tileImageEXT attachmentEXT tile;
out vec4 color;
vec4 read(attachmentEXT from) { return colorAttachmentReadEXT(from); }
void main() { color = read(tile); }  // error[tile-attachment-argument]: cannot pass a tile attachment
