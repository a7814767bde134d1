#pragma once

#include "core/project/field_walker.h"
#include "core/project/model_fields.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cuebook {

/// The lists of fields as JSON, for the index of stored results, which scripts read.

template <class Value>
QJsonValue toJson(const Value& value);
/// What is missing or of the wrong type reads as zero or empty.
template <class Value>
void fromJson(const QJsonValue& json, Value& value, int format);

struct JsonWriter {
    QJsonObject object;

    void operator()(const char* name, const auto& value) {
        object.insert(QLatin1String(name), toJson(value));
    }
    void since(int, const char* name, const auto& value, const auto&) { (*this)(name, value); }
};

struct JsonReader {
    QJsonObject object;
    int format;

    void operator()(const char* name, auto& value) const {
        fromJson(object[QLatin1String(name)], value, format);
    }
    void since(int first, const char* name, auto& value, const auto& earlier) const {
        if (format < first)
            value = earlier;
        else
            (*this)(name, value);
    }
};

template <class Value>
QJsonValue toJson(const Value& value) {
    if constexpr (isVector<Value> || std::same_as<Value, QStringList>) {
        QJsonArray items;
        for (const auto& item : value)
            items << toJson(item);
        return items;
    } else if constexpr (isOptional<Value>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (std::is_enum_v<Value>) {
        return QString::fromUtf8(tagOf(value));
    } else if constexpr (isId<Value>) {
        return value.value;
    } else if constexpr (HasFields<const Value, JsonWriter>) {
        JsonWriter writer;
        listFields(writer, value);
        return writer.object;
    } else {
        return value;
    }
}

template <class Value>
void fromJson(const QJsonValue& json, Value& value, int format) {
    if constexpr (isVector<Value> || std::same_as<Value, QStringList>) {
        value.clear();
        for (const QJsonValue item : json.toArray())
            fromJson(item, value.emplace_back(), format);
    } else if constexpr (isOptional<Value>) {
        value.reset();
        if (!json.isNull() && !json.isUndefined())
            fromJson(json, value.emplace(), format);
    } else if constexpr (std::is_enum_v<Value>) {
        value = valueTagged<Value>(json.toString().toStdString()).value_or(Value());
    } else if constexpr (isId<Value>) {
        value.value = json.toInt();
    } else if constexpr (HasFields<Value, JsonReader>) {
        JsonReader reader{json.toObject(), format};
        listFields(reader, value);
    } else {
        value = json.toVariant().value<Value>();
    }
}

} // namespace cuebook
