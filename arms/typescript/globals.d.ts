// The globals that most candidates need of Node.js. A candidate may declare its own.
declare var console: Record<"log" | "info" | "warn" | "error" | "debug" | "assert" | "table", (...data: any[]) => void>;
declare function structuredClone<T>(value: T): T;
declare function atob(data: string): string;
declare function btoa(data: string): string;
declare class TextEncoder {
  encode(input?: string): Uint8Array;
}
declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(input?: Uint8Array | ArrayBuffer): string;
}
