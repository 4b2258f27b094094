#pragma once

#include <QByteArrayView>
#include <QVariantList>

#include <functional>

/// Visits every table row that can still be read in the bytes of an SQLite file, in no order, and without
/// saying which table it is of.
///
/// SQLite itself gives up on a whole table, or the whole file, when one page above the rows is damaged.
/// The layout is that of https://www.sqlite.org/fileformat2.html.
void forEachReadableRow(QByteArrayView file,
                        const std::function<void(qint64 rowId, const QVariantList &columns)> &visit);

/// Copies the pages of a write-ahead `log` into `file`, without checking their checksums.
void applyWriteAheadLog(QByteArray &file, QByteArrayView log);
