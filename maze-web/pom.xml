<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>maze-web</artifactId>
  <description>The pony API: a server, a client and a proxy; and the playground.</description>

  <properties>
    <module.name>org.tiltyard.web</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-app</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-naive</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-jump</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-chase</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../examples</directory>
        <targetPath>playground/examples</targetPath>
        <includes>
          <include>*.json</include>
          <include>*.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <additionalClasspathDependencies>
            <dependency>
              <groupId>com.microsoft.playwright</groupId>
              <artifactId>driver-bundle</artifactId>
              <version>${playwright.version}</version>
            </dependency>
          </additionalClasspathDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
