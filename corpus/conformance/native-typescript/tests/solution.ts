if (answer() !== 42) throw new Error("the answer is not 42");
