//! The questions about a picture. Each names the cause, and then the remedy.

use super::Lang;
use crate::format::PictureDoubt;

sentences! {
    refuse_truncated_picture() =>
        "the JPEG is truncated, so part of the maze may be missing; download or copy the file again",
        "JPEG 文件被截断，迷宫可能不完整；请重新下载或复制该文件";
    refuse_low_resolution() =>
        "the picture is too small and too compressed to tell walls from corridors; use a larger copy, or export the original drawing as PNG",
        "图片太小、压缩太重，分不清墙和通道；请换用更大的图片，或把原图导出为 PNG";
    refuse_lost_mark() =>
        "no clear start and goal were found, and compression or a drawn path may hide their marks; give --start ROW,COL --goal ROW,COL, or use a sharper copy",
        "没有找到清晰的起点和终点，标记可能被压缩或所画的路线掩盖；请用 --start 行,列 --goal 行,列 指定，或换用更清晰的图片";
    refuse_unclear_passage(x: usize, y: usize) =>
        "the passage at pixel x={x}, y={y} may be open or closed; paint it fully as wall or as floor and save as PNG, or use a sharper copy",
        "像素 x={x}, y={y} 处看不清是通道还是墙；请把它完全涂成墙或通道的颜色并另存为 PNG，或换用更清晰的图片";
    refuse_unknown_blob(x: usize, y: usize, row: usize, col: usize) =>
        "the blob at pixel x={x}, y={y}, in cell {row},{col}, is neither wall, floor nor a clear mark; if it marks an end, give both ends as --start ROW,COL --goal ROW,COL; otherwise paint it as wall or as floor",
        "像素 x={x}, y={y} 处（格子 {row},{col}）的色块既不是墙或通道，也不是清晰的标记；若它标记起点或终点，请用 --start 行,列 --goal 行,列 指定两端；否则请把它涂成墙或通道的颜色";
}

impl Lang {
    pub(super) fn describe_picture_doubt(self, doubt: PictureDoubt) -> String {
        match doubt {
            PictureDoubt::Truncated => self.refuse_truncated_picture(),
            PictureDoubt::LowResolution => self.refuse_low_resolution(),
            PictureDoubt::LostMark => self.refuse_lost_mark(),
            PictureDoubt::Passage { pixel: [x, y] } => self.refuse_unclear_passage(x, y),
            PictureDoubt::Blob { pixel: [x, y], cell } => {
                self.refuse_unknown_blob(x, y, cell.row, cell.col)
            }
        }
    }
}
