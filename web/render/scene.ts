import type { Drawing } from "../document/drawing";
import type { Route } from "../engine/puzzle";
import type { Camera, Size } from "./camera";
import type { Pixel } from "./colour";
import type { Painter } from "./painter";
import type { Theme } from "./theme";

/** Where and how one picture is being painted. */
export interface Frame extends Size {
  painter: Painter;
  camera: Camera;
  theme: Theme;
}

export type Layer = (frame: Frame) => void;

export interface RoomLook {
  fill?: string;
  stroke?: string;
  text?: string;
}

/** Everything that a picture shows. Rooms go by their numbers, roads and cells by their indexes. */
export interface Scene {
  drawing: Drawing;
  route?: Route;
  /** Grids: a second, fainter route. */
  sideRoute?: Int32Array;
  /** Grids: given the theme, a function that recolours cells. It may be called a million times a frame. */
  cellColour?: (theme: Theme) => (cell: number, plain: Pixel) => Pixel;
  /** Grids: a number or word for a cell, shown when it fits. */
  cellLabel?: (cell: number) => string | undefined;
  /** Graphs: how far a road has swung round, in half turns: 0 as drawn, 1 reversed, 2 as drawn again. */
  roadTurn?: (road: number) => number;
  /** Graphs: a colour that picks a road out. */
  roadColour?: (road: number, theme: Theme) => string | undefined;
  sprung?: (room: number) => boolean;
  roomLook?: (room: number, theme: Theme) => RoomLook | undefined;
  /** Painted over the cells or roads, but under the route, the ends and the rooms. */
  under?: Layer[];
  over?: Layer[];
}
