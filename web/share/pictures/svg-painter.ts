import { pathRound } from "d3-path";
import type { Size } from "../../render/camera";
import { toHex } from "../../render/colour";
import type { Painter } from "../../render/painter";
import { FONT } from "../../render/theme";

const ANCHORS = { left: "start", center: "middle", right: "end" };

/** XML has no way to write these, even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

type Attributes = Record<string, string | number | undefined>;

function node(name: string, attributes: Attributes, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) {
    const rounded = typeof value === "number" ? Number(value.toFixed(2)) : value;
    if (rounded !== undefined) element.setAttribute(attribute, String(rounded));
  }
  element.textContent = text.replace(UNWRITABLE, " ");
  return element;
}

/** One path for each colour, made of the runs along each row. Viewers blur an embedded bitmap. */
function runsOf({ data, width }: ImageData): Map<number, string> {
  const pixels = new Uint32Array(data.buffer);
  const paths = new Map<number, string>();
  for (let from = 0, to = 1; from < pixels.length; from = to++) {
    while (to % width !== 0 && pixels[to] === pixels[from]) to++;
    const run = `M${from % width} ${Math.floor(from / width)}h${to - from}v1h${from - to}z`;
    paths.set(pixels[from], (paths.get(pixels[from]) ?? "") + run);
  }
  return paths;
}

/** Paints into an SVG document and returns its text. */
export function paintSvg({ width, height }: Size, title: string, paint: (painter: Painter) => void): string {
  const inherited = { "font-family": FONT, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const svg = node("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", ...inherited });
  svg.append(node("title", {}, title));
  paint({
    density: 1,
    shape({ fill = "none", stroke, width, dash, opacity }, draw) {
      const path = pathRound(2);
      draw(path);
      svg.append(
        node("path", {
          d: String(path),
          fill,
          stroke,
          "stroke-width": width,
          "stroke-dasharray": dash?.join(),
          opacity,
        }),
      );
    },
    text(text, { x, y }, { fill, size, weight = 500, align = "center", halo }) {
      const font = { "font-size": Math.round(size), "font-weight": weight, "text-anchor": ANCHORS[align] };
      const outline = halo && { stroke: halo, "stroke-width": size / 3, "paint-order": "stroke" };
      // Not every viewer knows dominant-baseline.
      svg.append(node("text", { x, y: y + 0.35 * size, fill, ...font, ...outline }, text));
    },
    raster(image, box) {
      const transform = `translate(${box.x} ${box.y}) scale(${box.width / image.width} ${box.height / image.height})`;
      const group = node("g", { transform, "shape-rendering": "crispEdges" });
      for (const [pixel, d] of runsOf(image)) group.append(node("path", { d, fill: toHex(pixel) }));
      svg.append(group);
    },
  });
  return new XMLSerializer().serializeToString(svg);
}
