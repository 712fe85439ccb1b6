// The types of what the JavaScript driver supplies. Each name is made global unless the file has its own.
declare namespace LadderLibrary {
    class Line<T> {
        front(): T;
        back(): T;
        size(): number;
        isEmpty(): boolean;
        toArray(): T[];
        clear(): void;
    }
    class Items<T> extends Line<T> {
        enqueue(item: T): this;
        push(item: T): this;
        dequeue(): T;
        pop(): T;
    }
    class Queue<T = any> extends Items<T> {
        constructor(items?: T[]);
        static fromArray<T>(items: T[]): Queue<T>;
        contains(wanted: T | ((item: T) => boolean)): boolean;
        clone(): Queue<T>;
    }
    class Deque<T = any> extends Line<T> {
        constructor(items?: T[]);
        static fromArray<T>(items: T[]): Deque<T>;
        pushFront(item: T): this;
        pushBack(item: T): this;
        popFront(): T;
        popBack(): T;
        clone(): Deque<T>;
    }
    class Heap<T> extends Items<T> {
        contains(matches: (item: T) => boolean): boolean;
        remove(matches: (item: T) => boolean): T[];
        [Symbol.iterator](): IterableIterator<T>;
    }
    type Compare<T> = (a: T, b: T) => number;
    type GetCompareValue<T> = (item: T) => number | string;
    type LegacyOptions<T> = { compare: Compare<T> };
    type Order<T> = GetCompareValue<T> | LegacyOptions<T> | null;
    class PriorityQueue<T = any> extends Heap<T> {
        constructor(compare: Compare<T>, items?: T[]);
        static fromArray<T>(items: T[], compare: Compare<T>): PriorityQueue<T>;
    }
    class MinPriorityQueue<T = any> extends Heap<T> {
        constructor(order?: Order<T>, items?: T[]);
        static fromArray<T>(items: T[], order?: Order<T>): MinPriorityQueue<T>;
    }
    class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}
    const console: { [method: string]: (...values: any[]) => void };
}

declare module "@datastructures-js/queue" {
    export import Queue = LadderLibrary.Queue;
}

declare module "@datastructures-js/deque" {
    export import Deque = LadderLibrary.Deque;
}

declare module "@datastructures-js/priority-queue" {
    export import PriorityQueue = LadderLibrary.PriorityQueue;
    export import MinPriorityQueue = LadderLibrary.MinPriorityQueue;
    export import MaxPriorityQueue = LadderLibrary.MaxPriorityQueue;
    export type ICompare<T> = LadderLibrary.Compare<T>;
    export type IGetCompareValue<T> = LadderLibrary.GetCompareValue<T>;
    export type LegacyOptions<T> = LadderLibrary.LegacyOptions<T>;
}

declare module "*";

interface ImportMeta {
    [name: string]: any;
}

declare namespace NodeJS {
    type Timeout = any;
    type Immediate = any;
    type ErrnoException = any;
}
