"""Pictures of text, each painted once and kept while it is of use."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet import gl

_SPARE_BYTES = 16_000_000
_LEAST_CHARGE = _SPARE_BYTES // 128  # so that small ones, which the driver pads, do not pile up


class TextureCache:
    """Keeps all that the last frame drew, so that it cannot thrash, and a few more besides."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._drawn: dict[Hashable, Texture2D] = {}
        self._drawn_before: dict[Hashable, Texture2D] = {}
        self._spare: OrderedDict[Hashable, Texture2D] = OrderedDict()  # oldest first
        self._spare_bytes = 0
        self._fleeting: set[Hashable] = set()

    def __len__(self) -> int:
        return len(self._drawn) + len(self._drawn_before) + len(self._spare)

    def get(
        self, paint: Callable[..., Image.Image], *arguments: Hashable, is_fleeting: bool = False
    ) -> Texture2D:
        """The texture of `paint(*arguments)`, a mask or a premultiplied picture.

        A fleeting one, such as a clock's, is dropped as soon as a frame goes without it.
        """
        key = paint, arguments
        if is_fleeting:
            self._fleeting.add(key)
        texture = self._drawn_before.pop(key, None) or self._drawn.get(key)
        if not texture and (texture := self._spare.pop(key, None)):
            self._spare_bytes -= _charge(texture)
        texture = self._drawn[key] = texture or self._upload(paint(*arguments))
        return texture

    def begin_frame(self) -> None:
        for key, texture in self._drawn_before.items():
            if key in self._fleeting:
                self._fleeting.remove(key)
            else:
                self._spare[key] = texture
                self._spare_bytes += _charge(texture)
        self._drawn_before, self._drawn = self._drawn, {}
        while self._spare_bytes > _SPARE_BYTES:
            self._spare_bytes -= _charge(self._spare.popitem(last=False)[1])

    def _upload(self, picture: Image.Image) -> Texture2D:
        ctx = self._ctx
        if picture.mode == "L":
            texture = ctx.texture(picture.size, components=1, data=picture.tobytes())
            texture.swizzle = "RRRR"
        else:  # Mesa's quick fill wants blue first, and no smoothing
            texture = ctx.texture(picture.size)
            texture.use()
            layout = gl.GL_RGBA, *picture.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *layout, picture.tobytes("raw", "BGRa"))
            texture.filter = ctx.NEAREST, ctx.NEAREST
        texture.wrap_x = texture.wrap_y = ctx.CLAMP_TO_EDGE
        return texture


def _charge(texture: Texture2D) -> int:
    return max(_LEAST_CHARGE, texture.width * texture.height * texture.components)
