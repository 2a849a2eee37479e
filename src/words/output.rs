//! Why an output file whose name mazewave derives from `--output` was not replaced.

sentences! {
    refuse_foreign_key(path: &str) =>
        "{path} exists and is not a key that mazewave wrote; move it, or give a different --output",
        "{path} 已存在，且不是 mazewave 生成的答案；请移走它，或换一个 --output";
    refuse_foreign_slide(path: &str) =>
        "{path} exists and is not a slide that mazewave exported; move it, or give a different --output",
        "{path} 已存在，且不是 mazewave 导出的幻灯片；请移走它，或换一个 --output";
}
