import type { Obstacle } from "../engine/trace-types";
import { counted, defineWords } from "./words";

/** Pieces that the sentences of Steps, Replay and Walk are built from. */
export const placeWords = defineWords(
  {
    room: (room: number) => `room ${room}`,
    cell: (at: string) => at,
    withSprung: (place: string, rooms: number[]) =>
      `${place} with ${rooms.length > 0 ? `{${rooms.join(", ")}}` : "no trap"} sprung`,
    withBroken: (place: string, walls: number) => `${place} with ${counted(walls, "wall")} broken`,
    withKeys: (place: string, keys: string[]) =>
      `${place} with ${keys.length > 0 ? `keys {${keys.join(", ")}}` : "no key"}`,
    broken: (walls: number) => `${walls} broken`,
    directions: ["Up", "Right", "Down", "Left"],
    entering: (direction: string, place: string, what: string) => `${direction} to ${place}${what && `, ${what}`}`,
    whiteRoom: "a white room",
    blackRoom: "a black room",
    wall: "a wall",
    key: (letter: string) => `key ${letter}`,
    door: (letter: string) => `door ${letter}`,
    price: (price: number) => `which costs ${price}`,
    obstacles: {
      wall: "walls cannot be broken here",
      "no-breaks-left": "no breaks are left",
      "locked-door": "it stays locked without its key",
      "road-points-away": "it cannot be taken from here",
    } satisfies Record<Obstacle, string>,
    time: "Time",
    cost: "Cost",
    moves: "Moves",
    roomsTurned: "Turned white",
    wallsBroken: "Walls broken",
    mask: "Mask",
    keys: "Keys",
    none: "none",
    trap: (room: number, sprung: boolean): string => `Trap ${room}: ${sprung ? "sprung" : "not sprung"}`,
  },
  {
    // Both nouns end in a consonant, so one particle fits every place.
    room: (room) => `${room}번 방`,
    cell: (at) => `${at} 칸`,
    withSprung: (place, rooms) =>
      `${place}(${rooms.length > 0 ? `함정 {${rooms.join(", ")}} 발동` : "발동한 함정 없음"})`,
    withBroken: (place, walls) => `${place}(부순 벽 ${walls}개)`,
    withKeys: (place, keys) => `${place}(열쇠 ${keys.length > 0 ? `{${keys.join(", ")}}` : "없음"})`,
    broken: (walls) => `벽 ${walls}개`,
    directions: ["위쪽", "오른쪽", "아래쪽", "왼쪽"],
    entering: (direction, place, what) => `${direction} ${place}${what ? `은 ${what}입니다` : "으로 갑니다"}`,
    whiteRoom: "흰 방",
    blackRoom: "검은 방",
    wall: "벽",
    key: (letter) => `열쇠 ${letter}`,
    door: (letter) => `문 ${letter}`,
    price: (price) => `비용이 ${price}`,
    obstacles: {
      wall: "벽은 부술 수 없습니다",
      "no-breaks-left": "더는 벽을 부술 수 없습니다",
      "locked-door": "열쇠가 없어 열 수 없습니다",
      "road-points-away": "여기서는 지나갈 수 없습니다",
    },
    time: "시간",
    cost: "비용",
    moves: "이동",
    roomsTurned: "바꾼 방",
    wallsBroken: "부순 벽",
    mask: "마스크",
    keys: "열쇠",
    none: "없음",
    trap: (room, sprung) => `${room}번 함정: ${sprung ? "발동" : "발동 안 함"}`,
  },
);
