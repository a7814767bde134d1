#pragma once

#include "core/base/id.h"
#include "core/learning/parameter.h"

#include <boost/archive/xml_iarchive.hpp>
#include <boost/archive/xml_oarchive.hpp>
#include <boost/serialization/string.hpp>

#include <QUrl>

#include <map>

/// Writes and reads plain values through a Boost XML archive. A struct takes part by having a
/// `describe(io, value)` that lists its fields, for both directions at once; an enum by having
/// `tagsOf(Tags<Enum>)`.
namespace cuebook::xml {

/// Makes Boost open an element round whatever `body` writes or reads.
template <class Body>
struct Element {
    Body body;
    template <class Archive>
    void serialize(Archive&, unsigned) {
        body();
    }
};

} // namespace cuebook::xml

/// No class ids, versions or tracking: the manifest's format number governs the whole document.
template <class Body>
struct boost::serialization::implementation_level_impl<const cuebook::xml::Element<Body>>
    : boost::mpl::int_<boost::serialization::object_serializable> {};
template <class Body>
struct boost::serialization::tracking_level<cuebook::xml::Element<Body>>
    : boost::mpl::int_<boost::serialization::track_never> {};

namespace cuebook::xml {

template <class Enum>
struct Tags {};

template <class Archive>
class Fields {
public:
    static constexpr bool loading = Archive::is_loading::value;

    explicit Fields(Archive& archive) : m_archive(archive) {}

    template <class T>
    void operator()(const char* name, T& value) {
        if constexpr (std::is_integral_v<T>) {
            m_archive& boost::serialization::make_nvp(name, value);
        } else if constexpr (std::is_enum_v<T>) {
            const QStringList tags = tagsOf(Tags<T>());
            QString tag = loading ? QString() : tags.at(static_cast<int>(value));
            (*this)(name, tag);
            require(tags.contains(tag));
            value = static_cast<T>(tags.indexOf(tag));
        } else {
            element(name, [&] { describe(*this, value); });
        }
    }

    /// Percent-encodes control characters, which XML cannot hold, and the percent sign itself.
    void operator()(const char* name, QString& text) {
        std::string bytes;
        for (const char c : text.toStdString()) {
            const bool plain = c != '%' && (static_cast<unsigned char>(c) >= ' ' || c == '\n');
            bytes += plain ? std::string(1, c) : QByteArray(1, c).toPercentEncoding().toStdString();
        }
        m_archive& boost::serialization::make_nvp(name, bytes);
        if constexpr (loading)
            text = QUrl::fromPercentEncoding(QByteArray::fromStdString(bytes));
    }

    /// As its shortest exact text, whatever the locale. Projects hold only finite numbers.
    void operator()(const char* name, double& number) {
        QString text = exactText(number);
        (*this)(name, text);
        const auto parsed = parseNumber(text);
        require(parsed.has_value());
        number = *parsed;
    }

    template <class Entity>
    void operator()(const char* name, Id<Entity>& id) {
        (*this)(name, id.value);
    }

    template <class T>
    void operator()(const char* name, std::optional<T>& value) {
        element(name, [&] {
            bool present = value.has_value();
            (*this)("present", present);
            if (present)
                (*this)("value", loading ? value.emplace() : *value);
        });
    }

    void operator()(const char* name, ParameterValue& value) {
        element(name, [&] {
            bool isChoice = std::holds_alternative<QString>(value);
            (*this)("is_choice", isChoice);
            if (isChoice)
                (*this)("choice", loading ? value.emplace<QString>() : std::get<QString>(value));
            else
                (*this)("number", std::get<double>(value));
        });
    }

    template <class T>
    void operator()(const char* name, std::vector<T>& items) {
        list(name, items);
    }

    void operator()(const char* name, QStringList& items) { list(name, items); }

    void operator()(const char* name, std::map<QString, ParameterValue>& values) {
        std::vector<Keyed> items;
        items.reserve(values.size());
        for (const auto& [key, value] : values)
            items.push_back({key, value});
        list(name, items);
        for (const Keyed& item : items)
            values[item.key] = item.value;
    }

private:
    struct Keyed {
        QString key;
        ParameterValue value;
        friend void describe(Fields& io, Keyed& keyed) {
            io("key", keyed.key);
            io("value", keyed.value);
        }
    };

    static void require(bool valid) {
        if (!valid)
            throw boost::archive::archive_exception(
                boost::archive::archive_exception::input_stream_error);
    }

    void element(const char* name, std::function<void()> body) {
        Element<std::function<void()>> wrapped{std::move(body)};
        m_archive& boost::serialization::make_nvp(name, wrapped);
    }

    /// Grows item by item, so a false count runs out of text instead of out of memory.
    template <class Items>
    void list(const char* name, Items& items) {
        element(name, [&] {
            std::int64_t count = std::ssize(items);
            (*this)("count", count);
            if constexpr (loading)
                items.clear();
            for (std::int64_t i = 0; i < count; ++i)
                (*this)("item", loading ? items.emplace_back() : items[i]);
        });
    }

    Archive& m_archive;
};

} // namespace cuebook::xml
