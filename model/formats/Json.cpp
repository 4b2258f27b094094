#include "model/formats/Json.h"

#include "model/base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

void refuseValue(const QString &key)
{
    throw Refusal(Tr::tr("“%1” is missing or has a wrong value.").arg(key));
}

qint64 wholeNumber(const QJsonObject &object, const QString &key, qint64 min, qint64 max)
{
    const qint64 number = object[key].toInteger(min - 1);
    if (number < min || number > max)
        throw Refusal(Tr::tr("“%1” must be a whole number from %2 to %3.").arg(key).arg(min).arg(max));
    return number;
}

QStringList textList(const QJsonObject &object, const QString &key)
{
    if (!object[key].isArray())
        refuseValue(key);
    QStringList texts;
    const QJsonArray array = object[key].toArray();
    for (const QJsonValue value : array) {
        if (!value.isString())
            refuseValue(key);
        texts += value.toString();
    }
    return texts;
}

QJsonObject optionalObject(const QJsonObject &object, const QString &key)
{
    if (object.contains(key) && !object[key].isObject())
        refuseValue(key);
    return object[key].toObject();
}

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}
